"""Starting and stopping processes: users' programs, the sandbox and our own workers.

None of them may keep running after Clew has ended.
"""
