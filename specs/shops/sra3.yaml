# Any shop with a digital press for SRA3, which is 320 × 450 mm. The 10 mm for the grippers are a common allowance,
# and come from no one press: ask your shop. generic.yaml explains the keys.

extends: generic
name: a shop with an SRA3 press
sheet: {width: 320 mm, height: 450 mm, margin: 10 mm}
