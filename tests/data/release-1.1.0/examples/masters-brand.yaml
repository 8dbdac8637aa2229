# Your own edition: one colour, a logo and an imprint. Heron is a made-up brand.
extends: masters
title: Heron Masters
brand:
  colour: "#0b5d3b"
  logo: heron.svg
  imprint: Heron Games, example.org
