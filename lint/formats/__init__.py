"""Turns a PDF, a web page or Markdown into lines of text in reading order, each of which knows its place."""
