name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Keys are used only for releases, and only where they are set.
  RELEASE: ${{ github.ref_type == 'tag' }}

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The bundle runs on no system older than the one that built it.
    container:
      image: python:3.11-bookworm
      options: --privileged # for the mounts of the clean Debian root
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Set up
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          apt-get update
          apt-get install --yes --no-install-recommends appstream debootstrap desktop-file-utils dpkg-dev \
            lintian nsis openbox patchelf shared-mime-info weston xdotool xvfb xz-utils
          python run.py setup
      - run: python run.py test
      - run: .venv/bin/python packaging/build.py
      - name: Self-test, whole and with each part missing
        run: .venv/bin/python packaging/check_bundle.py
      - run: packaging/linux/check-wayland.sh dist/bldr-desktop/bldr-desktop
      - run: lintian --fail-on error,warning dist/*.deb
      - run: packaging/linux/check-deb.sh dist/*.deb
      - run: .venv/bin/python packaging/check_pip.py
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install an NSIS that makes 64-bit installers
        run: C:/msys64/usr/bin/bash -lc 'pacman --sync --refresh --noconfirm mingw-w64-x86_64-nsis'
      - run: python run.py setup
      - run: python run.py test
      - name: Set up Azure Artifact Signing
        if: env.RELEASE == 'true' && env.METADATA != ''
        shell: pwsh
        env:
          METADATA: ${{ secrets.WINDOWS_SIGNING_METADATA }}
        run: |
          nuget install Microsoft.ArtifactSigning.Client -ExcludeVersion -OutputDirectory $env:RUNNER_TEMP
          $library = Join-Path $env:RUNNER_TEMP Microsoft.ArtifactSigning.Client/bin/x64/Azure.CodeSigning.Dlib.dll
          $file = Join-Path $env:RUNNER_TEMP signing.json
          Set-Content $file $env:METADATA
          Add-Content $env:GITHUB_ENV "WINDOWS_SIGNING_LIBRARY=$library", "WINDOWS_SIGNING_METADATA=$file"
      - name: Build and sign
        env:
          AZURE_TENANT_ID: ${{ env.RELEASE == 'true' && secrets.AZURE_TENANT_ID || '' }}
          AZURE_CLIENT_ID: ${{ env.RELEASE == 'true' && secrets.AZURE_CLIENT_ID || '' }}
          AZURE_CLIENT_SECRET: ${{ env.RELEASE == 'true' && secrets.AZURE_CLIENT_SECRET || '' }}
        run: .venv/Scripts/python packaging/build.py
      - name: Install, self-test, upgrade and uninstall
        run: .venv/Scripts/python packaging/check_installer.py
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python run.py setup
      - run: python run.py test
      - name: Import the signing certificate
        if: env.RELEASE == 'true' && env.CERTIFICATE != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: packaging/macos/import-certificate.sh >>"$GITHUB_ENV"
      - name: Build, sign and notarise
        env:
          APPLE_ID: ${{ env.RELEASE == 'true' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ env.RELEASE == 'true' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ env.RELEASE == 'true' && secrets.APPLE_APP_PASSWORD || '' }}
        run: .venv/bin/python packaging/build.py
      - name: Self-test the app in the disk image
        run: |
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/BLDR Desktop.app/Contents/MacOS/bldr-desktop" self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the version
        run: ls "bldr-desktop_${GITHUB_REF_NAME#v}_amd64.deb"
      - run: sha256sum bldr-desktop* >SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "BLDR Desktop ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber bldr-desktop* SHA256SUMS
