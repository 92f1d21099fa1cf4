/** What Puerts reflects of a script class. */
export interface Blueprint {
  /** Each field's type, as written. */
  fields: Record<string, string>;
  methods: string[];
  /** What the editor shows of each member that has decorators. A field has no pins. */
  face?: Record<string, { type: string; pins?: [name: string, type: string][]; specifiers: Record<string, string> }>;
}

/** The compiled Content folder, as plain JSON. Keys are module paths such as "Camera/Components/AC_Camera". */
export interface Scripts {
  modules: Record<string, string>;
  blueprints: Record<string, Blueprint>;
  /** The modules that AC_Camera.ModeModules lists. */
  modeModules?: string[];
}
