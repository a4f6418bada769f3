"""Whether a message has files, for the few whose structure does not tell, such as those with winmail.dat."""

from collections.abc import Sequence
from dataclasses import replace

from mailkit.objects.session import Session
from mailkit.values import Body, Summary

_BATCH_BYTES, _BATCH = 16 * 2**20, 200


def first_batch(summaries: Sequence[Summary]) -> list[Summary]:
    """As many of the doubtful ones as are worth one request."""
    batch, room = [], _BATCH_BYTES
    for summary in summaries:
        if summary.has_attachment is None:
            batch.append(summary)
            if (room := room - summary.size) < 0 or len(batch) == _BATCH:
                break
    return batch


def settled(session: Session, summaries: Sequence[Summary]) -> list[Summary]:
    """The same summaries, each sure of `has_attachment`. One that cannot be read may have files, so it counts."""
    known = {summary.id: summary for summary in summaries}
    while batch := first_batch(list(known.values())):
        bodies = {id: it for id, it in session.bodies([one.id for one in batch]).items() if isinstance(it, Body)}
        for one in batch:
            known[one.id] = replace(one, has_attachment=one.id not in bodies or bool(bodies[one.id].attachments))
    return [known[summary.id] for summary in summaries]
