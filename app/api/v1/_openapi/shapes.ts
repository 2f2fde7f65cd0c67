import { basename, dirname } from "node:path";
import ts from "typescript";

export type Schema = Record<string, unknown>;

export function ref(name: string): Schema {
  return { $ref: `#/components/schemas/${name}` };
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Turns TypeScript's types into JSON Schema. The project's named types become components. */
export class Shapes {
  readonly components: Record<string, Schema> = {};
  private readonly names = new Map<ts.Type, string>();

  constructor(private readonly checker: ts.TypeChecker) {}

  of(type: ts.Type): Schema {
    const known = this.names.get(type);
    if (known) return ref(known);
    const symbol = type.aliasSymbol ?? type.symbol;
    const generic = type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments;
    const name = generic?.length ? undefined : this.freeName(symbol);
    if (!name) return this.spelledOut(type);
    this.names.set(type, name);
    // Taken before the parts are named.
    this.components[name] = {};
    this.components[name] = { ...this.commentOn(symbol), ...this.spelledOut(type) };
    return ref(name);
  }

  private freeName(symbol: ts.Symbol | undefined): string | undefined {
    const file = symbol?.declarations?.[0]?.getSourceFile();
    if (!symbol || !file || file.isDeclarationFile || symbol.name.startsWith("__")) return undefined;
    const folder = capital(basename(dirname(file.fileName)));
    return [symbol.name, ...(symbol.name.startsWith(folder) ? [] : [folder + symbol.name])].find(
      (name) => /^\w+$/.test(name) && !this.components[name],
    );
  }

  private commentOn(symbol: ts.Symbol): Schema {
    const description = ts.displayPartsToString(symbol.getDocumentationComment(this.checker));
    return description ? { description } : {};
  }

  private spelledOut(type: ts.Type): Schema {
    const { checker } = this;
    if (type.flags & ts.TypeFlags.Unknown) return {};
    if (type.flags & ts.TypeFlags.Null) return { type: "null" };
    if (type.flags & ts.TypeFlags.BooleanLike) return { type: "boolean" };
    if (type.isStringLiteral() || type.isNumberLiteral()) return { const: type.value };
    if (type.flags & ts.TypeFlags.StringLike) return { type: "string" };
    if (type.flags & ts.TypeFlags.NumberLike) return { type: "number" };
    if (type.isUnion())
      return this.union(type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)));
    if (checker.isArrayLikeType(type))
      return { type: "array", items: this.of(type.getNumberIndexType() ?? checker.getUnknownType()) };
    if (
      type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) &&
      type.getCallSignatures().length === 0
    )
      return this.object(type);
    throw new Error(`A reply holds ${checker.typeToString(type)}, which is not plain JSON.`);
  }

  private union(members: ts.Type[]): Schema {
    const values = members.flatMap((member) =>
      member.isStringLiteral() || member.isNumberLiteral() ? [member.value] : [],
    );
    const schemas = members.map((member) => this.of(member)).filter((schema) => !("const" in schema));
    // Sorted, since the checker's own order depends on what it happened to read first.
    const distinct = [...new Set(schemas.map((schema) => JSON.stringify(schema)))].sort();
    const anyOf: Schema[] = distinct.map((text) => JSON.parse(text));
    if (values.length > 0) anyOf.unshift({ enum: values.sort() });
    return anyOf.length === 1 ? { ...anyOf[0] } : { anyOf };
  }

  private object(type: ts.Type): Schema {
    const properties: Record<string, Schema> = {};
    const required = [];
    for (const field of type.getProperties().toSorted((one, other) => (one.name < other.name ? -1 : 1))) {
      const held = this.checker.getTypeOfSymbol(field);
      const kinds = held.isUnion() ? held.types : [held];
      const present = kinds.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined));
      if (present.length === 0) continue;
      if (present.length === kinds.length && !(field.flags & ts.SymbolFlags.Optional))
        required.push(field.name);
      properties[field.name] = { ...this.of(held), ...this.commentOn(field) };
    }
    const rest = type.getStringIndexType() ?? type.getNumberIndexType();
    return { type: "object", properties, required, ...(rest && { additionalProperties: this.of(rest) }) };
  }
}
