"""Dresses Qt's widgets in a theme.

A widget takes a part with `setProperty("role", ...)`: labels `title`, `heading`, `muted`, `good`, `bad`;
buttons `primary`, `quiet`; frames `panel`.
"""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from bldr_desktop.views.theme import RADIUS, Theme


def dress(application: QApplication, theme: Theme) -> None:
    application.setPalette(_palette(theme))
    application.setStyleSheet(_style_sheet(theme, application.font().pointSizeF()))


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    role = QPalette.ColorRole
    colours = {
        role.WindowText: theme.text,
        role.Base: theme.field,
        role.AlternateBase: theme.panel,
        role.Text: theme.text,
        role.ButtonText: theme.text,
        role.PlaceholderText: theme.muted,
        role.Highlight: theme.highlight,
        role.HighlightedText: theme.on_highlight,
        role.Accent: theme.accent,
        role.Link: theme.link,
        role.ToolTipBase: theme.panel,
        role.ToolTipText: theme.text,
    }
    for part, colour in colours.items():
        palette.setColor(part, QColor(colour))
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, part, _disabled(theme))
    return palette


def _disabled(theme: Theme) -> QColor:
    return QColor("#8d939c" if theme.is_dark else "#8a7f72")


def _style_sheet(theme: Theme, points: float) -> str:
    hover = QColor(theme.button).lighter(130) if theme.is_dark else QColor(theme.button).darker(106)
    return f"""
    QPushButton, QToolButton {{
        background: {theme.button}; color: {theme.text}; font-weight: 600;
        border: 2px solid {theme.outline}; border-bottom-width: 4px; border-radius: {RADIUS}px;
        padding: 5px 14px;
    }}
    QToolButton {{ padding: 4px; }}
    QPushButton:hover, QToolButton:hover {{ background: {hover.name()}; }}
    QPushButton[role="primary"] {{ background: {theme.accent}; color: {theme.on_accent}; font-weight: 700; }}
    QPushButton[role="primary"]:hover {{ background: {QColor(theme.accent).lighter(115).name()}; }}
    *[role="quiet"] {{ background: transparent; border-color: transparent; }}
    QPushButton:checked, QToolButton:checked {{ background: {theme.highlight}; color: {theme.on_highlight}; }}
    QPushButton:pressed, QToolButton:pressed {{ border-bottom-width: 2px; margin-top: 2px; }}
    QPushButton:focus, QToolButton:focus {{ border-color: {theme.focus}; text-decoration: underline; outline: 0; }}
    QPushButton:disabled, QToolButton:disabled {{
        background: {theme.window}; color: {_disabled(theme).name()}; border-color: {theme.line};
    }}
    *[role="quiet"]:disabled {{ background: transparent; border-color: transparent; }}
    QLineEdit {{
        background: {theme.field}; border: 2px solid {theme.line}; border-radius: 7px; padding: 4px 6px;
    }}
    QLineEdit:focus {{ border-color: {theme.focus}; }}
    QFrame[role="panel"] {{
        background: {theme.panel}; border: 2px solid {theme.line}; border-radius: {RADIUS + 4}px;
    }}
    QLabel[role="title"] {{ font-size: {points * 2:.1f}pt; font-weight: 800; }}
    QLabel[role="heading"] {{ font-size: {points * 1.25:.1f}pt; font-weight: 700; }}
    QLabel[role="muted"] {{ color: {theme.muted}; }}
    QLabel[role="good"] {{ color: {theme.good}; }}
    QLabel[role="bad"] {{ color: {theme.bad}; }}
    QToolTip {{ background: {theme.panel}; color: {theme.text}; border: 1px solid {theme.outline}; padding: 4px; }}
    """
