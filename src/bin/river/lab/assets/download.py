"""Takes the kernel's program, and nothing else, out of an archive on disk or on the web.

Usage: download.py PATH_OR_ADDRESS PROGRAM zh|en

No name in the archive becomes a path here, so nothing can be unpacked outside the home.
"""

import io
import os
import sys
import tarfile
import threading
import zipfile
import zlib
from pathlib import Path, PurePosixPath

import requests

MOST_BYTES = 200 * 2**20
# Any slower, and the build would be done first.
PATIENCE_SECONDS, LEAST_BYTES = 15, 300_000


def say(zh: str, en: str) -> str:
    return zh if sys.argv[3] == "zh" else en


def refuse_large(size: int) -> None:
    if size > MOST_BYTES:
        sys.exit(say("超过 200 MB，不会是内核", "this is over 200 MB, so it is not the kernel"))


def watch(received: bytearray, done: threading.Event) -> None:
    """Ends the process when too little arrives, which a socket's time-out would not notice."""
    before = 0
    while not done.wait(PATIENCE_SECONDS):
        if len(received) - before < LEAST_BYTES:
            print(say("下载停滞，或者太慢", "the download has stalled, or is too slow"), flush=True)
            os._exit(1)
        before = len(received)


def download(address: str) -> bytes:
    received, done = bytearray(), threading.Event()
    threading.Thread(target=watch, args=(received, done), daemon=True).start()
    with requests.get(address, stream=True) as response:
        response.raise_for_status()
        for chunk in response.iter_content(2**14):
            received += chunk
            refuse_large(len(received))
    done.set()
    return bytes(received)


def extract(archive: bytes, name: str) -> bytes | None:
    def is_it(member: str) -> bool:
        return PurePosixPath(member.replace("\\", "/")).name == name

    if archive.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            for entry in zipped.infolist():
                if is_it(entry.filename) and not entry.is_dir():
                    refuse_large(entry.file_size)
                    return zipped.read(entry)
        return None
    with tarfile.open(fileobj=io.BytesIO(archive)) as tarred:
        for member in tarred:
            refuse_large(member.offset_data + member.size)
            if is_it(member.name) and member.isfile() and (file := tarred.extractfile(member)):
                return file.read()
    return None


def main() -> str | None:
    place, program = sys.argv[1], Path(sys.argv[2])
    if place.lower().startswith(("http://", "https://")):
        archive = download(place)
    else:
        refuse_large(os.path.getsize(place))
        archive = Path(place).read_bytes()
    try:
        content = extract(archive, program.name)
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, OSError):
        return say("这不是完整的 zip 或 tar.gz 压缩包", "this is not a whole zip or tar.gz archive")
    if content is None:
        return say(f"压缩包里没有 {program.name}", f"the archive holds no {program.name}")
    program.parent.mkdir(parents=True, exist_ok=True)
    program.unlink(missing_ok=True)
    program.write_bytes(content)
    program.chmod(0o755)
    return None


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(str(error))
