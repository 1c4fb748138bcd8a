"""The code that builds Clew's website. It is not installed; the wheel contains the site that it
builds.

MkDocs enters it through `hooks.py`. Start there, and then read `site_assets.py`.
"""
