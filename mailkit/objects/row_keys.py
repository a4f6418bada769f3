"""Which message each row of a result is, in twelve bytes a row."""

from array import array
from collections.abc import Iterable, Iterator

from mailkit.objects.access import Access
from mailkit.values import MessageId

Key = tuple[Access, MessageId]


class RowKeys:
    def __init__(self, keys: Iterable[Key] = ()) -> None:
        self._places: list[tuple[Access, str, int]] = []  # account, folder and epoch, which many rows share
        self._place_numbers: dict[tuple[Access, str, int], int] = {}
        self._place_of_row, self._number_of_row = array("I"), array("Q")
        self.extend(keys)

    def extend(self, keys: Iterable[Key]) -> None:
        places, numbers = array("I"), array("Q")
        for access, (folder, epoch, number) in keys:
            if (place := (access, folder, epoch)) not in self._place_numbers:
                self._places.append(place)
                self._place_numbers[place] = len(self._places) - 1
            places.append(self._place_numbers[place])
            numbers.append(number)
        self._place_of_row[len(self) :] = places  # an interrupted call may have left some behind
        self._number_of_row += numbers

    def __len__(self) -> int:
        return len(self._number_of_row)

    def __getitem__(self, row: int) -> Key:
        access, folder, epoch = self._places[self._place_of_row[row]]
        return access, MessageId(folder, epoch, self._number_of_row[row])

    def __iter__(self) -> Iterator[Key]:
        return (self[row] for row in range(len(self)))
