// Styles, rules, zones and the editor's catalog, as Puerts shows them to script. A test holds this file to the headers.
import {
  Actor,
  DataAsset,
  GameplayTag,
  Object,
  PostProcessSettings,
  RichCurveKey,
  RuntimeFloatCurve,
  TArray,
  TriggerBox,
} from "./engine";
import { EJibEasing, EJibOperation, EJibSignal, EJibStarter, EJibStyleField } from "./jib-settings";

export enum EJibZoneUse {
  Style,
  Layer,
  Mode,
}

export class JibChange {
  Operation: EJibOperation;
  Field: EJibStyleField;
  By: EJibSignal;
  Parameter: string;
  Tag: GameplayTag;
  UseCurve: boolean;
  Value: number;
  Curve: RuntimeFloatCurve;
  Ease: boolean;
  Smoothing: number;
  CarriedKeys: TArray<RichCurveKey>;
}

export class JibStyle {
  Name: string;
  AddStarter: EJibStarter;
  Changes: TArray<JibChange>;
  PostProcess: TArray<PostProcessSettings>;
}

export class JibPostProcess extends Object {
  Styles: TArray<JibStyle>;
  Define(Slot: number, Style: JibStyle): void;
  Show(Place: number, Slot: number, Weight: number): void;
}

export class JibStyleAsset extends DataAsset {
  Style: JibStyle;
}

export enum EJibRuleUse {
  Mode,
  Layer,
}

export class JibCondition {
  Signal: EJibSignal;
  Parameter: string;
  Tag: GameplayTag;
  bOverride_Above: boolean;
  Above: number;
  bOverride_Below: boolean;
  Below: number;
}

export class JibRule {
  Name: string;
  Use: EJibRuleUse;
  When: TArray<JibCondition>;
  Priority: number;
  Delay: number;
  Hold: number;
}

export class JibTransition {
  From: string;
  To: string;
  bOverride_Time: boolean;
  Time: number;
  Curve: EJibEasing;
  CustomCurve: RuntimeFloatCurve;
  CarriedKeys: TArray<RichCurveKey>;
}

export class JibModeSetting {
  Name: string;
  Value: number;
  About: string;
}

export class JibDeclaredSetting {
  Name: string;
  About: string;
  Initial: number;
  Min: number;
  Max: number;
}

export class JibDeclared {
  OwnerClass: string;
  Modes: TArray<string>;
  Settings: TArray<JibDeclaredSetting>;
}

export class JibCatalog extends Object {
  Known: TArray<JibDeclared>;
  static Remember(Owner: Actor, Declared: JibDeclared): void;
  static GetModeNames(): TArray<string>;
  static GetSettingNames(): TArray<string>;
}

export class JibZoneBase extends TriggerBox {
  Use: EJibZoneUse;
  StyleAsset: JibStyleAsset;
  Style: JibStyle;
  Mode: string;
  Path: Actor;
  Priority: number;
  bOverride_BlendTime: boolean;
  BlendTime: number;
  GetStyleHash(): number;
}

export class JibVolumeBase extends TriggerBox {}
