"""The parser's network in torch, for training. `follows.syntax.network` runs the same sums in NumPy."""

import torch
from torch import Tensor, nn

from follows.syntax.spelling import SPELLING_ROWS

WORD, SPELLING, STATE, ARC, LABEL, REACH = 48, 32, 88, 80, 64, 12
_DROPOUT, _CONTEXT, _TEACHERS_STATE = 0.1, 256, 160


def _dropped(values: Tensor, share: float, training: bool) -> Tensor:
    """Dropout with one mask for a whole sentence, which suits recurrent layers and is far cheaper."""
    if not training:
        return values
    return values * ((torch.rand(len(values), 1, values.shape[2]) > share) / (1 - share)).to(values.dtype)


class Model(nn.Module):  # type: ignore[misc]
    """Two BiLSTM layers and a biaffine scorer (Dozat and Manning 2017). The root is its own head."""

    def __init__(self, vectors: Tensor, frequent: int, tags: int, relations: int, context: int = 0) -> None:
        """`vectors` has a row for each entry; the first `frequent` entries also learn one of their own.

        The teacher is wider, and is told `context` more numbers about each word.
        """
        super().__init__()
        state, inputs = (_TEACHERS_STATE, _CONTEXT) if context else (STATE, 0)
        self.context = nn.Linear(context, inputs) if context else None
        self.dropout = _DROPOUT * (2.5 if context else 1)
        self.vectors, self.frequent = vectors, frequent
        self.reduce = nn.Linear(vectors.shape[1], WORD, bias=False)
        self.own = nn.Embedding(frequent + 1, WORD, padding_idx=frequent)
        self.spelling = nn.Embedding(SPELLING_ROWS, SPELLING)
        nn.init.zeros_(self.own.weight)
        nn.init.normal_(self.spelling.weight, std=0.05)
        self.layers = nn.ModuleList(
            nn.LSTM(size, state, batch_first=True, bidirectional=True)
            for size in (WORD + SPELLING + inputs, 2 * state)
        )
        self.tag = nn.Linear(2 * state, tags)
        self.roles = nn.Linear(2 * state, 2 * ARC + 2 * LABEL)
        self.distance = nn.Parameter(torch.zeros(2 * REACH + 1))
        self.relation = nn.Linear(LABEL, relations)

    def words(self, entries: Tensor) -> Tensor:
        rows: Tensor = self.reduce(self.vectors[entries]) + self.own(entries.clamp(max=self.frequent))
        return rows

    def forward(
        self, entries: Tensor, spellings: Tensor, heads: Tensor, context: Tensor
    ) -> tuple[Tensor, ...]:
        """Scores of tags, of heads, and of relations to the given heads."""
        states = torch.cat([self.words(entries), self.spelling(spellings).sum(2)], 2).tanh()
        if self.context:
            states = torch.cat([states, self.context(_dropped(context.float(), 0.15, self.training))], 2)
        states = _dropped(states, self.dropout / 2, self.training)
        for layer in self.layers:
            states = _dropped(layer(states)[0], self.dropout, self.training)
        seeking, offering, below, above = self.roles(states).split([ARC, ARC, LABEL, LABEL], 2)
        places = torch.arange(entries.shape[1])
        arcs = _dropped(seeking.tanh(), self.dropout / 2, self.training) @ offering.tanh().mT
        arcs = arcs / 2 + 4 * self.distance[(places - places[:, None]).clamp(-REACH, REACH) + REACH]
        joined = (below + above.gather(1, heads[:, :, None].expand(-1, -1, LABEL))).tanh()
        return self.tag(states), arcs, self.relation(joined)
