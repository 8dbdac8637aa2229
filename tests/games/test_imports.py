import subprocess
import sys

CHECK = """
import sys
from xlgen import api
from xlgen import parallel

parallel.each = lambda label, work, items: list(map(work, items))
assert api.check("shades", "masters") == []
print(*sys.modules)
"""


def test_a_check_loads_none_of_the_heavy_libraries():
    loaded = subprocess.run([sys.executable, "-c", CHECK], capture_output=True, text=True, check=True).stdout.split()
    assert {"xlgen.games.shades.check", "xlgen.games.masters.check"} <= set(loaded)
    assert {"jinja2", "pikepdf", "pypdfium2", "python_calamine", "reportlab", "shapely"} & set(loaded) == set()
