"""Drawing as data: shapes in millimetres, the visual system, type, and the layouts that pieces share."""
