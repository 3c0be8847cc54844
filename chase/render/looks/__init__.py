"""How each class is drawn: one file for each, and one entry in LOOKS. Logic has none."""

from typing import Any

from chase.level import vocabulary as v
from chase.render.looks.ball import BallLook
from chase.render.looks.bumper import BumperLook
from chase.render.looks.checkpoint import CheckpointLook
from chase.render.looks.current import CurrentLook
from chase.render.looks.door import DoorLook
from chase.render.looks.exit import ExitLook
from chase.render.looks.fish import FishLook
from chase.render.looks.gate import GateLook
from chase.render.looks.gem import GemLook
from chase.render.looks.glass import GlassLook
from chase.render.looks.hazard import HazardLook
from chase.render.looks.hole import HoleLook
from chase.render.looks.hunter import HunterLook
from chase.render.looks.launcher import LauncherLook
from chase.render.looks.missile import MissileLook
from chase.render.looks.mover import MoverLook
from chase.render.looks.pad import PadLook
from chase.render.looks.player import PlayerLook
from chase.render.looks.pocket import PocketLook
from chase.render.looks.portal import PortalLook
from chase.render.looks.quarry import QuarryLook
from chase.render.looks.rival import RivalLook
from chase.render.looks.switch import SwitchLook
from chase.render.looks.wall import WallLook
from chase.render.looks.well import WellLook

# Bodies are drawn in this order, and fixtures by their looks' depth.
LOOKS: dict[type[v.Thing], type[Any]] = {
    v.Ball: BallLook,
    v.Quarry: QuarryLook,
    v.Fish: FishLook,
    v.Rival: RivalLook,
    v.Hunter: HunterLook,
    v.Missile: MissileLook,
    v.Player: PlayerLook,
    v.Wall: WallLook,
    v.Hazard: HazardLook,
    v.Mover: MoverLook,
    v.Bumper: BumperLook,
    v.Current: CurrentLook,
    v.Launcher: LauncherLook,
    v.Switch: SwitchLook,
    v.Door: DoorLook,
    v.Hole: HoleLook,
    v.Pocket: PocketLook,
    v.Glass: GlassLook,
    v.Pad: PadLook,
    v.Exit: ExitLook,
    v.Checkpoint: CheckpointLook,
    v.Portal: PortalLook,
    v.Well: WellLook,
    v.Gate: GateLook,
    v.Gem: GemLook,
}
