"""Follows jobs, and hands over their files."""

import io
import re
import zipfile
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Response, abort, send_file

from .jobs import JOBS, Job, Work

routes = Blueprint("jobs", __name__, url_prefix="/jobs")

_WAIT_SECONDS = 0.25  # a reply waits this long for the job to end, so that the page learns of it at once
_PACKED_ALREADY = (".zip", ".docx", ".xlsx", ".png")


def started(work: Work) -> dict[str, Any]:
    return _awaited(JOBS.start(work))


def file_stem(title: str) -> str:
    """A name that any file system and any shell takes as it is."""
    return "-".join(re.findall(r"\w+", title.lower()))[:50].strip("-") or "worksheet"


def zipped(folder: str, files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compresslevel=1) as archive:
        for name, content in files.items():
            method = zipfile.ZIP_STORED if name.endswith(_PACKED_ALREADY) else zipfile.ZIP_DEFLATED
            archive.writestr(f"{folder}/{name}", content, method)
    return packed.getvalue()


@routes.get("/<id>")
def status(id: str) -> dict[str, Any]:
    return _awaited(_job(id))


@routes.post("/<id>/cancel")
def cancel(id: str) -> dict[str, Any]:
    _job(id).cancelled = True
    return {}


@routes.get("/<id>/<name>")
def download(id: str, name: str) -> Response:
    content = _job(id).outcome.downloads.get(name)
    if content is None:
        abort(404, "That job made no such file.")
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


def _job(id: str) -> Job:
    return JOBS.get(id) or abort(404, "Those files are no longer in memory. Make them again.")


def _awaited(job: Job) -> dict[str, Any]:
    job.ended.wait(_WAIT_SECONDS)
    return job.status()
