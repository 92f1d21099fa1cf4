// Stands in for the `puerts` module until Puerts.Gen has written the real declarations.
export interface $Ref<T> {
  __doNoAccess: T;
}
export type $Nullable<T> = T | null;
export function $ref<T>(x?: T): $Ref<T>;
export function $set<T>(x: $Ref<T>, val: T): void;
export function $unref<T>(x: $Ref<T>): T;
