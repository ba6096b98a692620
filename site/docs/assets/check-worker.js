// Runs referee.publish.checker under Pyodide, off the page's thread.
const HOME = new URL("../pyodide/", import.meta.url);

async function start() {
  const { loadPyodide } = await import(new URL("pyodide.mjs", HOME));
  const [python, zip] = await Promise.all([
    loadPyodide({ indexURL: HOME.href }),
    fetch(new URL("referee.zip", HOME)).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(zip, "zip", { extractDir: "/edition" });
  // A log has a folder to itself, so that its name can hide no module.
  python.FS.mkdir("/logs");
  python.runPython("import os, sys; sys.path[:] = ['/edition', *filter(None, sys.path)]; os.chdir('/logs')");
  return [python.FS, python.pyimport("checker")];
}

const started = start();

onmessage = async ({ data: { job, name, content, more } }) => {
  try {
    const [files, checker] = await started;
    files.writeFile(`/logs/${name}`, content);
    postMessage(JSON.parse(checker[job](name, ...more)));
  } catch (error) {
    postMessage({ error: String(error.message).trim().split("\n").at(-1) });
  }
};
