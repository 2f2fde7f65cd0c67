import { join } from "node:path";
import ts from "typescript";
import { GAME_IDS, type GameId } from "@/lib/games/catalogue";

function gameFile(game: GameId): string {
  return join("lib/games", game, "game.ts");
}

/** The shallowest declaration of that name. */
function declarationIn(root: ts.Node, name: string): ts.Node | undefined {
  const queue = [root];
  for (const node of queue) {
    const declares =
      ts.isObjectLiteralElement(node) || ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node);
    if (declares && node.name?.getText() === name) return node;
    node.forEachChild((child) => void queue.push(child));
  }
  return undefined;
}

/** Asks the compiler what the routes' handlers really give. Paths are from the project's root. */
export class Sources {
  readonly checker: ts.TypeChecker;
  private readonly program: ts.Program;

  constructor(routeFiles: string[]) {
    const { compilerOptions } = ts.readConfigFile("tsconfig.json", ts.sys.readFile).config;
    const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, process.cwd());
    const paths = { "@/*": [join(process.cwd(), "*")] };
    this.program = ts.createProgram([...routeFiles, ...GAME_IDS.map(gameFile)], { ...options, paths });
    this.checker = this.program.getTypeChecker();
  }

  /** The declaration at the end of a path of names, each somewhere inside the last. */
  private typeAt(file: string, ...names: string[]): ts.Type {
    let node: ts.Node | undefined = this.program.getSourceFile(file);
    for (const name of names) node = node && declarationIn(node, name);
    if (!node) throw new Error(`${file} has no ${names.join(".")}.`);
    return this.checker.getTypeAtLocation(node);
  }

  private fieldOf(type: ts.Type | undefined, name: string): ts.Type | undefined {
    const field = type && this.checker.getNonNullableType(type).getProperty(name);
    return field && this.checker.getTypeOfSymbol(field);
  }

  /** Null when the function gives something other than `json(...)`. The status is null when it varies. */
  replyOf(file: string, ...names: string[]): { status: number | null; shape: ts.Type } | null {
    const returned = this.typeAt(file, ...names)
      .getCallSignatures()[0]
      ?.getReturnType();
    const json = this.fieldOf(returned && this.checker.getAwaitedType(returned), "json");
    const [status, shape] = [this.fieldOf(json, "status"), this.fieldOf(json, "shape")];
    return shape ? { status: status?.isNumberLiteral() ? status.value : null, shape } : null;
  }

  viewOf(game: GameId): ts.Type {
    const view = this.fieldOf(this.fieldOf(this.typeAt(gameFile(game), game), "rules"), "view");
    const type = view?.getCallSignatures()[0]?.getReturnType();
    if (!type) throw new Error(`${gameFile(game)} does not export its game as ${game}.`);
    return type;
  }
}
