"""The stages of a build, in order: load, check, design, prove, draw, render and write."""
