import { expose, withProperties } from "./bridge";
import { UObject } from "./Objects";
import { TArray } from "./Structs";

export class MaterialInterface extends UObject {}

export class MaterialInstanceDynamic extends withProperties(MaterialInterface, {
  Parent: undefined as MaterialInterface | undefined,
  /** Here, only the names of those that have been set. */
  ScalarParameterValues: () => new TArray<string>(),
  VectorParameterValues: () => new TArray(),
  TextureParameterValues: () => new TArray(),
}) {
  SetScalarParameterValue(name: string): void {
    if (!this.ScalarParameterValues.items.includes(name)) this.ScalarParameterValues.Add(name);
  }
}
expose(MaterialInstanceDynamic);
