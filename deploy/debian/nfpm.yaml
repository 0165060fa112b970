# The Debian package. scripts/dist gives it the variables.
name: recess
arch: ${GOARCH}
version: ${PACKAGE_VERSION}
version_schema: none
section: games
priority: optional
maintainer: The Recess authors <recess@example.com>
license: MIT
description: |
  multiplayer games for friends and classes
  Recess serves SET, War, Jukebox and other games to any browser, and runs
  lessons, homework and competitions with them. It needs no accounts.
depends: [adduser, ca-certificates]
contents:
  - { src: "dist/recess-linux-${GOARCH}", dst: /usr/bin/recess, expand: true, file_info: { mode: 0755 } }
  - { src: deploy/debian/recess.service, dst: /lib/systemd/system/recess.service, file_info: { mode: 0644 } }
  # Only root may read it, since it can hold a key or Redis's password.
  - { src: deploy/debian/default, dst: /etc/default/recess, type: config|noreplace, file_info: { mode: 0600 } }
  - { src: deploy/first-page/debian.txt, dst: /usr/share/doc/recess/README, file_info: { mode: 0644 } }
  - { src: LICENSE, dst: /usr/share/doc/recess/copyright, file_info: { mode: 0644 } }
scripts:
  postinstall: deploy/debian/postinst
  preremove: deploy/debian/prerm
  postremove: deploy/debian/postrm
