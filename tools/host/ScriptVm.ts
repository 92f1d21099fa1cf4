import { Scripts } from "./Scripts";
import { defineProperty } from "./ue/bridge";
import { Type, UObject } from "./ue/Objects";
import { TArray } from "./ue/Structs";

/** Puerts' bare V8 has none of these, so script must not find them here either. */
const ABSENT_GLOBALS = ["process", "Buffer", "global", "window", "document", "fetch", "performance"];

const ZERO_VALUES: Record<string, unknown> = { number: 0, boolean: false, string: "" };

type ScriptConsole = Record<"log" | "info" | "debug" | "warn" | "error", (...parts: unknown[]) => void>;

interface Module {
  exports: unknown;
}

const CORE = "Camera/Jib";

/**
 * The core as it was last loaded. It knows no engine and keeps its state in each rig, so worlds share it, as a game's
 * levels do. Loaded anew, it would spend much of every run waiting for V8 to optimise it.
 */
let core: { texts: Scripts["modules"]; modules: [string, Module][] } | undefined;

/** Loads the compiled Content folder the way Puerts does. */
export class ScriptVm {
  private readonly loaded = new Map<string, Module>();

  constructor(
    private readonly scripts: Scripts,
    private readonly builtIns: Record<string, object>,
    private readonly console: ScriptConsole,
  ) {
    if (core?.modules.every(([path]) => core!.texts[path] === scripts.modules[path])) {
      for (const [path, module] of core.modules) this.loaded.set(path, module);
    } else if (Object.hasOwn(scripts.modules, CORE)) {
      this.load(CORE);
      core = { texts: { ...scripts.modules }, modules: [...this.loaded] };
    }
  }

  /** A Blueprint's class, by its name. */
  blueprint<T extends UObject>(name: string): Type<T> {
    const path = Object.keys(this.scripts.blueprints).find((candidate) => candidate.endsWith(`/${name}`));
    if (!path) throw new Error(`Puerts makes no Blueprint named ${name}`);
    return (this.require(path, "") as { default: Type<T> }).default;
  }

  /** A name is looked for beside the caller, then from the top. Only one without a slash is looked for in between. */
  require(name: string, folder: string): unknown {
    if (Object.hasOwn(this.builtIns, name)) return this.builtIns[name];
    const wanted = name.replaceAll("\\", "/");
    const parts = folder.split("/");
    const climbs = !wanted.includes("/") && !wanted.endsWith(".js");
    const folders = climbs ? parts.map((_, up) => parts.slice(0, parts.length - up).join("/")) : [folder];
    const path = [...folders, ""]
      .flatMap((place) => [join(place, wanted.replace(/\.js$/, "")), join(place, `${wanted}/index`)])
      .find((candidate) => Object.hasOwn(this.scripts.modules, candidate));
    if (path === undefined) throw new Error(`can not find ${wanted} in ${folder}`);
    return (this.loaded.get(path) ?? this.load(path)).exports;
  }

  private load(path: string): Module {
    const module = { exports: {} };
    this.loaded.set(path, module);
    // Math and Number are passed in because a sandbox such as Jest's makes each read of a global slow.
    const run = new Function(
      "exports",
      "require",
      "module",
      "console",
      "Math",
      "Number",
      ...ABSENT_GLOBALS,
      `${this.scripts.modules[path]}\n//# sourceURL=${path}.js`,
    );
    try {
      run(module.exports, (name: string) => this.require(name, join(path, "..")), module, this.console, Math, Number);
    } catch (error) {
      this.loaded.delete(path);
      throw error;
    }
    if (this.scripts.blueprints[path]) this.reflect(path, (module.exports as { default: Type }).default);
    return module;
  }

  private reflect(path: string, type: Type): void {
    const { fields, methods } = this.scripts.blueprints[path];
    const { prototype } = type;
    for (const [name, fieldType] of Object.entries(fields)) {
      if (name in prototype) throw new Error(`${path} redeclares its base's ${name}`);
      defineProperty(type, name, () => (fieldType.startsWith("UE.TArray") ? new TArray() : ZERO_VALUES[fieldType]));
    }
    prototype.reflectedMethods = new Set([...(prototype.reflectedMethods ?? []), ...methods]);
    prototype.reflectedFields = { ...prototype.reflectedFields, ...fields };
  }
}

function join(folder: string, name: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${name}`.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
