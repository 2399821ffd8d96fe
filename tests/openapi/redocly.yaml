# The recommended rules, with their warnings as errors.
extends: [recommended-strict]
telemetry: "off"
