import { expose } from "./bridge";
import { UObject } from "./Objects";
import { TArray } from "./Structs";

export class MaterialInterface extends UObject {}

export class MaterialInstanceDynamic extends MaterialInterface {
  declare Parent: MaterialInterface;
  /** Here, only the names of those that have been set. */
  declare ScalarParameterValues: TArray<string>;

  SetScalarParameterValue(name: string): void {
    if (!this.ScalarParameterValues.items.includes(name)) this.ScalarParameterValues.Add(name);
  }
}
expose(MaterialInstanceDynamic, {
  Parent: undefined,
  ScalarParameterValues: () => new TArray(),
  VectorParameterValues: () => new TArray(),
  TextureParameterValues: () => new TArray(),
});
