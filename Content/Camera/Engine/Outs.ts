import { $Ref, $ref, $unref } from "puerts";

type ValueOf<Name> = Name extends `b${string}` ? boolean : number;

/** The out parameters of one C++ call, made once. After the call, `values` has them by their names in the header. */
export class Outs<Names extends readonly string[]> {
  readonly refs: { -readonly [I in keyof Names]: $Ref<ValueOf<Names[I]>> };
  readonly values = {} as { readonly [Name in Names[number]]: ValueOf<Name> };

  constructor(...names: Names) {
    const refs = names.map((name) => {
      const ref = $ref(name.startsWith("b") ? false : 0);
      Object.defineProperty(this.values, name, { get: () => $unref(ref) });
      return ref;
    });
    this.refs = refs as unknown as this["refs"];
  }
}
