name: any print shop
standard: x-4
ink_limit: 300
bleed: 3 mm
board_bleed: 5 mm
safe: 3 mm
marks: no
least_text: 6 pt
least_line: 0.5 pt
order: back-first
split: no
pack: 1
