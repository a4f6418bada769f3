site_name: mailkit
site_description: Typed mail objects with permissions and send-once, for scripts, notebooks and MCP.
theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: blue grey}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: blue grey}
hooks: [docs/generate.py]
exclude_docs: |
  *.py
  __pycache__/
validation:
  omitted_files: warn
  anchors: warn
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            inherited_members: true
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_if_no_docstring: true
            show_signature_annotations: true
            separate_signature: true
            members_order: source
            filters: ["!^_"]
markdown_extensions:
  - pymdownx.superfences
  - toc: {permalink: true}
nav:
  - Quick start: index.md
  - Using it:
      - setup.md
      - searching.md
      - reading.md
      - sending.md
      - send-once.md
      - organizing.md
      - watching.md
      - notebooks.md
      - local-index.md
      - harnesses.md
      - permissions.md
      - troubleshooting.md
  - Providers:
      - providers/index.md
      - providers/imap.md
      - providers/gmail.md
      - providers/outlook.md
      - providers/proton.md
      - providers/apple.md
      - providers/maildir.md
  - Trusting it:
      - security.md
      - reliability.md
      - limits.md
      - performance.md
      - architecture.md
  - Reference:
      - reference/api.md
      - reference/config.md
      - reference/cli.md
      - reference/tools.md
