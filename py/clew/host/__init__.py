"""Code that needs an operating system: files, processes and the web server.

"Host" means the computer that runs the command or the library. Nothing here is sent to a browser.
"""
