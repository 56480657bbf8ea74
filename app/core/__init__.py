"""Pure rules: paths, limits, rights, references and Markdown. No disk, network or Qt."""
