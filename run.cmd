@echo off
rem run            installs what is needed, then opens the window
rem run test ...   does the same, then runs the tests
rem run ARGS...    is `dutypack ARGS...`
setlocal
set "VENV=%~dp0.venv"
set "EXTRAS="
if /i "%~1"=="test" set "EXTRAS=[dev]"

if exist "%VENV%\Scripts\pip.exe" goto install
set "PYTHON=py -3"
where py >nul 2>nul || set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" || (echo Dutypack needs Python 3.11 or later. 1>&2 & exit /b 1)
%PYTHON% -m venv "%VENV%" || exit /b 1

:install
copy /b /y "%~dp0pyproject.toml" + "%~dp0constraints.txt" "%VENV%\wanted" >nul
fc /b "%VENV%\wanted" "%VENV%\installed%EXTRAS%" >nul 2>nul && goto start
echo Installing Python packages into .venv. The first time takes a few minutes. 1>&2
"%VENV%\Scripts\python" -m pip install --quiet --constraint "%~dp0constraints.txt" --editable "%~dp0.%EXTRAS%" 1>&2 <nul || exit /b 1
copy /y "%VENV%\wanted" "%VENV%\installed%EXTRAS%" >nul

:start
if defined EXTRAS goto test
"%VENV%\Scripts\dutypack" %*
exit /b

:test
cd /d "%~dp0"
"%VENV%\Scripts\python" -m pytest %2 %3 %4 %5 %6 %7 %8 %9
