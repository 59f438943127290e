export type TakeFile = (name: string, bytes: Uint8Array) => void;

/** The core refuses a file past its limit, and needs no more than this to do so. */
const mostBytes = 64 * 1024 * 1024 + 1;

async function hand(file: File | undefined, take: TakeFile): Promise<void> {
    if (file) {
        // A folder cannot be read, and is then refused as an empty file.
        const bytes = await file.slice(0, mostBytes).arrayBuffer().catch(() => new ArrayBuffer(0));
        take(file.name, new Uint8Array(bytes));
    }
}

/** The report is not parsed, since that could respell its numbers. */
export function withScreenshot(report: string, picture: HTMLCanvasElement): string {
    const scale = Math.min(1, 960 / Math.max(picture.width, picture.height));
    const small = Object.assign(document.createElement("canvas"), { width: picture.width * scale, height: picture.height * scale });
    small.getContext("2d")?.drawImage(picture, 0, 0, small.width, small.height);
    return report.replace(/\n}\n$/, `,\n  "screenshot": "${small.toDataURL().split(",")[1] ?? ""}"\n}\n`);
}

export function giveFile(name: string, text: string): void {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, 60_000);
}

/** It offers files of any type, since a phone greys out all of them when it does not know a suffix. */
export function pickFile(picker: HTMLInputElement, take: TakeFile): void {
    picker.value = "";
    picker.onchange = (): void => void hand(picker.files?.[0], take);
    picker.click();
}

export function takeDroppedFiles(take: TakeFile): void {
    addEventListener("dragover", (event) => {
        event.preventDefault();
    });
    addEventListener("drop", (event) => {
        event.preventDefault();
        void hand(event.dataTransfer?.files[0], take);
    });
}
