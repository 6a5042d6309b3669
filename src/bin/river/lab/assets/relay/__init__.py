"""Stands between Jupyter and the Rust kernel, and so knows each cell and what became of it.

link       the sockets to both sides
processes  the kernel's processes, to hold back or to stop
output     what a cell shows, with floods cut short
evcxr      one run of some code in the kernel
source     Rust, as far as its statements and the names in them
items      what is defined, by which cell, and what is out of date
variables  how to make a lost variable again
advice     a sentence for a compile error
words      all else that a student is told
notebook   what happens before and after each cell
"""
