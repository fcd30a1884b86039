using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  services = [(
    name = "main",
    worker = (
      compatibilityDate = "2025-01-01",
      modules = [
        (name = "worker.js", esModule = embed "workerd/worker.js"),
        (name = "turnlint.wasm", wasm = embed "workerd/turnlint.wasm"),
      ],
    ),
  )],
);
