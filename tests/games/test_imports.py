import subprocess
import sys

CHECK = """
import sys
from xlgen import api
from xlgen.support import parallel

parallel.each = lambda label, work, items: list(map(work, items))
assert api.check("shades", "masters") == []
print(*sys.modules)
"""


def test_a_check_loads_no_prover_simulator_designer_or_spreadsheet_reader():
    loaded = subprocess.run([sys.executable, "-c", CHECK], capture_output=True, text=True, check=True).stdout.split()
    assert {"xlgen.games.shades.check", "xlgen.games.masters.check"} <= set(loaded)
    heavy = (".proof", ".simulate", ".narrate", ".designer", ".workbook")
    assert [name for name in loaded if name.startswith("xlgen.games.") and name.endswith(heavy)] == []
    assert not {"numpy.random", "python_calamine"} & set(loaded)
