// The baseline of `creel check --quick`: ajv validates each record of a project, and the count is printed.
// Usage: node validate.cjs SCHEMAS PROJECT
"use strict";

const fs = require("fs");
const Ajv = require("ajv");

const [schemas, project] = process.argv.slice(2);
const ajv = new Ajv({ validateSchema: false });
const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

let count = 0;
for (const entry of fs.readdirSync(project)) {
    const kind = entry.replace(/\.json$/, "");
    const path = `${project}/${entry}`;
    const validate = ajv.compile(read(`${schemas}/${kind}.schema.json`));
    for (const file of kind === entry ? fs.readdirSync(path).map((name) => `${path}/${name}`) : [path]) {
        if (!validate(read(file))) {
            throw new Error(`${file}: ${ajv.errorsText(validate.errors)}`);
        }
        count += 1;
    }
}
console.log(count);
