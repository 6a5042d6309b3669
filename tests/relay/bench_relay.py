"""What the relay costs in memory, and how soon the kernel answers after the stop button."""

import os
import sys
import time

from student import Student

MOST_MEGABYTES, MOST_SECONDS = 20, 5
RUNAWAYS = ["loop {}", 'loop { println!("0"); }', "loop { dbg!(0); }", 'loop { print!("0"); }']


def after_lesson_1():
    student = Student("en", 1)
    for code in [*student.lesson[2:], "1 + true"]:
        student.run(code)
    # Resident and not proportional, since this script shares its libraries with the relay.
    return student, [process.memory_info().rss / 1e6 for process in student.processes()]


def seconds_to_answer(student, code):
    shown = student.start(code)
    later = time.monotonic() + 10
    student.follow(shown, lambda: time.monotonic() > later)
    began = time.monotonic()
    if not shown.status:
        student.stop(shown)
    student.run("puzzle.seats()").is_just("2")
    return time.monotonic() - began


os.environ["RIVER_PLAIN_KERNEL"] = "1"
student, plain = after_lesson_1()
student.leave()
del os.environ["RIVER_PLAIN_KERNEL"]
student, relayed = after_lesson_1()
slowest = max(seconds_to_answer(student, code) for code in RUNAWAYS)
student.leave()

growth = sum(relayed) - sum(plain)
print(f"Memory: {sum(relayed):.0f} MB, {growth:.0f} more than plain (target {MOST_MEGABYTES})")
print(f"Of that, kernel.py: {relayed[0]:.0f} MB, and plain {plain[0]:.0f}")
print(f"From the stop button to an answer: at most {slowest:.1f} s (target {MOST_SECONDS})")
sys.exit(growth > MOST_MEGABYTES or slowest > MOST_SECONDS)
