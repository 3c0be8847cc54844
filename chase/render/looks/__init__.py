"""How each class of fixture is drawn. A new class needs one entry here."""

from typing import Any

from chase.level import vocabulary as v
from chase.render.looks import floors, gates, glass, solids
from chase.render.looks.base import FixtureLook

LOOKS: dict[type[v.Fixture], type[FixtureLook[Any]]] = {
    v.Wall: solids.WallLook,
    v.Hazard: solids.HazardLook,
    v.Mover: solids.MoverLook,
    v.Bumper: solids.BumperLook,
    v.Launcher: solids.LauncherLook,
    v.Current: floors.CurrentLook,
    v.Hole: floors.HoleLook,
    v.Pocket: floors.PocketLook,
    v.Pad: floors.PadLook,
    v.Switch: gates.SwitchLook,
    v.Door: gates.DoorLook,
    v.Exit: gates.ExitLook,
    v.Checkpoint: gates.CheckpointLook,
    v.Glass: glass.GlassLook,
}
