import { expose } from "./bridge";
import { Actor } from "./Objects";
import { TArray } from "./Structs";

/** Plugins/Jib's UJibTags. The host's actor holds all its tags itself. */
export class JibTags {
  static HashTags({ gameplayTags }: Actor): number {
    return [...gameplayTags.join()].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);
  }

  static ReadTags({ gameplayTags }: Actor): TArray<string> {
    return new TArray([...gameplayTags]);
  }
}
expose(JibTags);
