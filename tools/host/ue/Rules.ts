// Plugins/Jib's JibRules.h.
import { BY_OPTIONS } from "../../../Content/Camera/Settings/Details";
import { withProperties } from "./bridge";
import { RuntimeFloatCurve } from "./Curves";
import { List } from "./List";
import { Struct } from "./Structs";

export class GameplayTag extends withProperties(Struct, { TagName: "None" }) {}

export class JibCondition extends withProperties(Struct, {
  Signal: BY_OPTIONS.indexOf("Aiming"),
  Parameter: "",
  Tag: () => new GameplayTag(),
  bOverride_Above: false,
  Above: 0.5,
  bOverride_Below: false,
  Below: 0.5,
}) {}

export class JibRule extends withProperties(Struct, {
  Name: "",
  Use: 0,
  When: () => new List(),
  Priority: 0,
  Delay: 0,
  Hold: 0,
}) {}

export class JibTransition extends withProperties(Struct, {
  From: "",
  To: "",
  bOverride_Time: false,
  Time: 0,
  Curve: 0,
  CustomCurve: () => new RuntimeFloatCurve(),
}) {}
