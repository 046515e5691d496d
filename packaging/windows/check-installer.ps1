# For a throw-away build machine: installs, self-tests, upgrades and uninstalls, and sees that saves stay.
param([Parameter(Mandatory)][string]$Installer)
$ErrorActionPreference = 'Stop'

$folder = "$env:LOCALAPPDATA\Programs\BLDR Desktop"
$shortcut = Join-Path ([Environment]::GetFolderPath('Programs')) 'BLDR Desktop.lnk'
$extension = 'HKCU:\Software\Classes\.bldr'

function Invoke-Program($Program, $Argument) {
    $process = Start-Process $Program $Argument -Wait -PassThru
    if ($process.ExitCode) { throw "$Program $Argument ended with $($process.ExitCode)" }
}

Invoke-Program $Installer /S
foreach ($path in $shortcut, $extension) {
    if (-not (Test-Path $path)) { throw "$path was not made" }
}
& "$folder\bldr-desktop.exe" self-test
if ($LASTEXITCODE) { throw 'self-test failed' }
Invoke-Program "$folder\BLDR Desktop.exe" self-test

$save = New-Item -Force "$env:LOCALAPPDATA\bldr-desktop\saves\check-installer.bldr" -Value kept
$dropped = New-Item "$folder\_internal\since-dropped"
Invoke-Program $Installer /S
if (Test-Path $dropped) { throw 'the upgrade left an old file' }

Invoke-Program "$folder\uninstall.exe" /S
foreach ($path in $folder, $shortcut, $extension) {
    if (Test-Path $path) { throw "$path was left behind" }
}
if ((Get-Content $save) -ne 'kept') { throw 'a save was changed' }
Remove-Item $save
