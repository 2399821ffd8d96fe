/** @type {(options: object) => void} */
const swaggerUi = Reflect.get(window, "SwaggerUIBundle");

// The validator is a service on another host.
swaggerUi({
  url: "openapi.yaml",
  dom_id: "#docs",
  validatorUrl: null,
  tryItOutEnabled: true,
  deepLinking: true,
});
