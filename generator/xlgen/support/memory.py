"""A hint to the allocator."""

_LARGE_BLOCK = 16 * 1024 * 1024  # bytes


def keep_freed_memory() -> None:
    """glibc gives freed arrays and files back to the system, and the next ones have to fault their pages in again.

    Once it has seen one large block freed, it keeps that much. The block is never touched, so it costs no memory.
    """
    bytes(_LARGE_BLOCK)
