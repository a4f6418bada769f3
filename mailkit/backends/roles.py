"""What each folder is for: by the config, else by the provider's word, else by its name."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from mailkit.query import fold
from mailkit.settings.schema import AccountSettings
from mailkit.values import Folder, Role

# Within a role, earlier names win.
_NAMES: dict[Role, str] = {
    "inbox": "inbox",
    "sent": "sent, sent items, sent messages, sent mail, gesendet, gesendete elemente, gesendete objekte, envoyés, "
    "éléments envoyés, messages envoyés, enviados, elementos enviados, itens enviados, enviadas, posta inviata, "
    "inviata, verzonden, verzonden items, skickat, sendt, lähetetyt, wysłane, elementy wysłane, odeslané, "
    "odeslaná pošta, gönderilmiş öğeler, отправленные, надіслані, 已发送, 已发送邮件, 寄件備份, 送信済み, "
    "送信済みアイテム, 보낸편지함, 보낸 편지함",
    "drafts": "drafts, draft, entwürfe, brouillons, borradores, rascunhos, bozze, concepten, utkast, kladder, "
    "luonnokset, wersje robocze, kopie robocze, koncepty, taslaklar, черновики, чернетки, 草稿, 草稿箱, 下書き, "
    "임시보관함, 임시 보관함",
    "trash": "trash, deleted items, deleted messages, deleted, bin, papierkorb, gelöscht, gelöschte elemente, "
    "gelöschte objekte, corbeille, éléments supprimés, papelera, elementos eliminados, lixeira, itens excluídos, "
    "cestino, posta eliminata, prullenbak, verwijderde items, papperskorgen, papirkurv, roskakori, kosz, "
    "elementy usunięte, koš, çöp kutusu, корзина, удаленные, удалённые, кошик, 已删除, 已删除邮件, 垃圾桶, ゴミ箱, "
    "ごみ箱, 削除済みアイテム, 휴지통, 지운 편지함",
    "junk": "junk, spam, junk email, junk e-mail, junk mail, bulk mail, bulk, spamverdacht, junk-e-mail, "
    "indésirables, courrier indésirable, correo no deseado, lixo eletrônico, posta indesiderata, ongewenste e-mail, "
    "skräppost, roskaposti, спам, 垃圾邮件, 垃圾郵件, 迷惑メール, 스팸함, 스팸편지함",
    "archive": "archive, archives, archiv, archivo, arquivo, archivio, archief, arkiv, arkisto, archiwum, arşiv, "
    "архив, архів, 归档, 封存, アーカイブ, 보관함",
}
_PARENTS = ("", "inbox/", "[gmail]/", "[google mail]/")


def with_roles(folders: Iterable[Folder], settings: AccountSettings) -> list[Folder]:
    """The folders with the inbox first, and each role given at most once."""
    listed = list(folders)
    by_name = {fold(name): folder for folder in listed for name in (folder.path, folder.name)}
    owners: dict[Role, Folder | None] = {folder.role: folder for folder in reversed(listed) if folder.role}
    for role, names in _NAMES.items():
        if role not in owners:
            named = (by_name.get(parent + name) for parent in _PARENTS for name in names.split(", "))
            owners[role] = next((folder for folder in named if folder and not folder.role), None)
    configured: dict[Role, str | None] = {
        "trash": settings.trash_folder,
        "sent": settings.sent_folder,
        "drafts": settings.drafts_folder,
        "archive": settings.archive_folder,
    }
    for role, name in configured.items():
        if name:
            del owners[role]  # re-added last, so that it wins over a detected role of the same folder
            owners[role] = by_name.get(fold(name))
    roles = {folder.path: role for role, folder in owners.items() if folder}
    assigned = (replace(folder, role=roles.get(folder.path)) for folder in listed)
    return sorted(
        assigned, key=lambda folder: (folder.role != "inbox", unicodedata.normalize("NFD", fold(folder.name)))
    )
