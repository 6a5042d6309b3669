# This file is yours: `river hub` writes it once, and reads it at each start.
# 这个文件归你所有：river hub 只写一次，每次启动时读取。
# https://jupyterhub.readthedocs.io/en/stable/reference/config-reference.html

import river_hub

c = get_config()  # type: ignore[name-defined]  # noqa: F821
river_hub.configure(c)

# Let in only the accounts of one Unix group. 只允许某个用户组登录。
# c.Authenticator.allow_all = False
# c.LocalAuthenticator.allowed_groups = {"students"}

# The admin page, for restarting a student's server. 管理页面，可以重启学生的服务器。
# c.Authenticator.admin_users = {"teacher"}

# What one process of a kernel may use. 内核的每个进程最多能用多少内存和处理器时间。
# c.Spawner.mem_limit = "1.5G"
# c.Spawner.environment["RIVER_CPU_SECONDS"] = "180"

# The seconds after which an idle kernel is shut down. 内核空闲多少秒后关闭。
# c.Spawner.args = ["--MappingKernelManager.cull_idle_timeout=3600"]
