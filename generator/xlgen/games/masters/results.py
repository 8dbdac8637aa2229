"""What a proof of Masters finds. The names of the fields are the keys of proof.json."""

from dataclasses import dataclass

from xlgen.model.proofs import Proof, Simulation


@dataclass(frozen=True, kw_only=True)
class MastersFacts:
    codes: int
    rows_enough: int | None
    rows_too_few: int
    strategy_total: int | None  # the rows that the strategy takes, summed over all codes
    optimal: bool | None
    codes_by_rows: list[int]


@dataclass(frozen=True, kw_only=True)
class MastersSimulation(Simulation):
    breaker: str
    rounds: int
    mean_rows: float
    mean_rows_interval: list[float] | None
    row_odds: list[float]
    cracked_share: float
    mean_score: float
    colour_runs_out_share: float
    colour_runs_out_by_row: list[float]
    draw_share: float


MastersProof = Proof[MastersFacts, MastersSimulation]
