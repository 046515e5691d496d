# The app uses only local sockets. The usual hook would add TLS plug-ins and OpenSSL.
hiddenimports = ["PySide6.QtCore"]
