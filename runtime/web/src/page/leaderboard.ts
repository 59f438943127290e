import type { Command, Request } from "../core/types";

/** The browser holds the guest's cookie, where no script can read it. */
export async function ask(root: string, { id, route, body }: Request): Promise<Command> {
    try {
        const response = await fetch(new URL(route, root), {
            ...(body === null ? {} : { method: "POST", headers: { "Content-Type": "application/json" }, body }),
            redirect: "error",
            signal: AbortSignal.timeout(10_000),
        });
        const wait = Number(response.headers.get("Retry-After")) || 0;
        return { type: "reply", id, status: response.status, body: await response.text(), retry_after_s: wait };
    } catch {
        return { type: "reply", id, status: 0 };
    }
}
