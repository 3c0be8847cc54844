"""Whose inputs are whose. The first runner to have a win accepted owns it, in any later file."""

import hashlib
from collections.abc import Iterable

from chase.server.finding import Signature, Win
from chase.server.models import Claim, Runner

PROOF, REJECTED = "proof", "rejected"


class CopiedError(Exception):
    """Its message is the reason for refusing the run."""


def owner_of(runner: Runner) -> str:
    """By name, so that one who deletes an account and makes it again can send their runs again."""
    return hashlib.sha256(runner.key.encode()).hexdigest()[:32]


def claim_proofs(signatures: list[Signature]) -> None:
    _claim(_digests(signatures), PROOF)


def claim(win: Win, runner: Runner, assisted: bool) -> bool:
    """Whether a route in it is another's too. Call it in a transaction, which an error undoes."""
    own = {owner_of(runner), PROOF} if assisted else {owner_of(runner)}
    owners = _claim(_digests(win.signatures), owner_of(runner))
    foreign = {digest: owner for digest, owner in owners.items() if owner not in own}
    copies = [one for one in win.signatures if one.inputs in foreign]
    if len(copies) == len(win.signatures) or not all(one.still for one in copies):
        whose = {PROOF: "a proof that ships with the level", REJECTED: "a run that was rejected"}
        source = whose.get(foreign[copies[0].inputs], "another runner's run")
        raise CopiedError(f"Its inputs are those of {source}.")
    return bool(foreign)


def hand_over(win: Win, old: str, new: str | None) -> None:
    """To nobody, if `new` is None."""
    held = Claim.objects.filter(digest__in=_digests(win.signatures), owner=old)
    if new:
        held.update(owner=new)
    else:
        held.delete()


def _digests(signatures: Iterable[Signature]) -> list[str]:
    """Sorted, so that two transactions never each wait for the other."""
    return sorted({digest for one in signatures for digest in (one.inputs, one.route)})


def _claim(digests: list[str], owner: str) -> dict[str, str]:
    Claim.objects.bulk_create([Claim(digest, owner) for digest in digests], ignore_conflicts=True)
    return {digest: one.owner for digest, one in Claim.objects.in_bulk(digests).items()}
