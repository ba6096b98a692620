"""The rules that make suggestions. They read words, and change no file."""
