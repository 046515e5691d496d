"""Applies a theme to Qt's widgets.

A widget picks its style with `setProperty("role", ...)`: labels `title`, `page title`, `heading`, `muted`,
`field name`, `good`, `bad`, `badge`, `speech`; buttons `primary`, `quiet`, `quick`, `tile`, `vacant`;
frames `panel`, `board`, `divider`, `winner`, `runner-up`. A button whose size is set by hand has the
property `snug`, for no padding. One with the property `tall` has no lip, which would grow with its height.
"""

from PySide6.QtCore import QDir
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from bldr_desktop.shipped import shipped_path
from bldr_desktop.views.style.theme import RADIUS, Theme


def apply_theme(application: QApplication, theme: Theme) -> None:
    application.setPalette(_palette(theme))
    QDir.setSearchPaths("controls", [str(shipped_path("resources", "art", "controls"))])
    parts = (_buttons, _fields, _lists, _menus, _frames_and_labels)
    sizes = type_sizes(application.font().pointSizeF()) + control_sizes(1)
    application.setStyleSheet("".join(part(theme) for part in parts) + sizes)
    # A first style sheet brings back the system's own fonts for menus, message boxes and tooltips.
    application.setFont(application.font())


def type_sizes(points: float) -> str:
    """The rules for text that is larger than the usual `points`."""
    return f"""
    QLabel[role="title"] {{ font-size: {points * 2:.1f}pt; font-weight: 800; }}
    QLabel[role="page title"] {{ font-size: {points * 1.6:.1f}pt; font-weight: 800; }}
    QLabel[role="heading"] {{ font-size: {points * 1.25:.1f}pt; font-weight: 700; }}
    """


def control_sizes(zoom: float) -> str:
    """The rules for the room in and around controls. Focus thickens a border inwards."""
    down, across, box = round(5 * zoom), round(14 * zoom), round(16 * zoom)
    field, arrow = round(4 * zoom), round(12 * zoom)
    return f"""
    QPushButton {{ padding: {down}px {across}px {down + 2}px; }}
    QPushButton:focus {{ padding: {down - 2}px {across - 2}px {down}px; }}
    QPushButton[snug="true"] {{ padding: 0; }}
    QLabel[role="field name"] {{ padding: {down + 2}px 0; }}
    QLineEdit, QComboBox {{ padding: {field}px {2 * field}px; }}
    QComboBox:focus {{ padding: {field - 1}px {2 * field - 1}px; }}
    QComboBox::drop-down {{ width: {2 * arrow}px; }}
    QComboBox::down-arrow {{ width: {arrow}px; height: {arrow}px; }}
    QCheckBox::indicator {{ width: {box}px; height: {box}px; }}
    QListWidget::item {{ padding: {down + 1}px {field}px; }}
    """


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
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(theme.disabled))
    return palette


def _raised(colour: str) -> str:
    """A darker lip along the bottom. A thicker border there would leave notches in the corners."""
    lip = QColor(colour).darker(118).name()
    return f"qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0.87 {colour}, stop: 0.88 {lip})"


def _buttons(theme: Theme) -> str:
    lit = QColor(theme.accent).lighter(115).name()
    return f"""
    QPushButton, QToolButton {{
        background: {_raised(theme.button)}; color: {theme.text}; font-weight: 600;
        border: 2px solid {theme.outline}; border-radius: {RADIUS}px;
    }}
    QToolButton {{ padding: 4px 4px 6px; }}
    QPushButton:hover, QToolButton:hover {{ background: {_raised(theme.hover)}; }}
    QPushButton[role="primary"] {{
        background: {_raised(theme.accent)}; color: {theme.on_accent}; font-weight: 700;
    }}
    QPushButton[role="primary"]:hover {{ background: {_raised(lit)}; }}
    QPushButton[tall="true"] {{ background: {theme.button}; }}
    QPushButton[tall="true"]:hover {{ background: {theme.hover}; }}
    QPushButton[tall="true"][role="primary"] {{ background: {theme.accent}; }}
    QPushButton[tall="true"][role="primary"]:hover {{ background: {lit}; }}
    *[role="quiet"] {{ background: transparent; border-color: transparent; }}
    QPushButton[role="tile"]:!checked {{ background: {theme.button}; }}
    QPushButton[role="tile"]:!checked:hover {{ background: {theme.hover}; }}
    QPushButton:checked, QToolButton:checked {{ background: {theme.highlight}; color: {theme.on_highlight}; }}
    QPushButton:pressed, QToolButton:pressed {{ margin-top: 2px; }}
    QPushButton:focus {{ border: 4px solid {theme.focus}; outline: 0; }}
    QToolButton:focus {{ border: 4px solid {theme.focus}; padding: 2px 2px 4px; outline: 0; }}
    QPushButton:disabled, QToolButton:disabled {{
        background: {theme.window}; color: {theme.disabled}; border-color: {theme.line};
    }}
    *[role="quiet"]:disabled {{ background: transparent; border-color: transparent; }}
    QPushButton[role="vacant"] {{ background: transparent; color: {theme.muted}; }}
    QPushButton[role="vacant"]:!focus {{ border: 2px dashed {theme.line}; }}
    QPushButton[role="vacant"]:hover {{ background: {theme.hover}; }}
    QToolButton[role="quick"] {{ border: none; border-radius: 6px; padding: 1px 8px; margin: 0; }}
    QToolButton[role="quick"]:hover {{ background: {theme.hover}; }}
    QToolButton[role="quick"]:!hover {{ background: transparent; }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
    """


def _fields(theme: Theme) -> str:
    arrow = "arrow-light" if theme.is_dark else "arrow-dark"
    return f"""
    QLineEdit, QComboBox {{
        background: {theme.field}; border: 2px solid {theme.line}; border-radius: 7px;
    }}
    QComboBox {{
        background: {theme.button}; color: {theme.text}; border-color: {theme.outline}; combobox-popup: 0;
    }}
    QComboBox:hover {{ background: {theme.hover}; }}
    QComboBox:disabled {{ color: {theme.disabled}; border-color: {theme.line}; }}
    QLineEdit:focus, QComboBox:focus {{ border-color: {theme.focus}; }}
    QComboBox:focus {{ border-width: 3px; }}
    QComboBox::drop-down {{ border: none; }}
    QComboBox::down-arrow {{ image: url(controls:{arrow}.svg); }}
    QComboBox QAbstractItemView {{ background: {theme.field}; border: 2px solid {theme.outline}; }}
    QCheckBox {{ spacing: 8px; padding: 2px 0; }}
    QCheckBox::indicator {{
        background: {theme.field}; border: 2px solid {theme.outline}; border-radius: 5px;
    }}
    QCheckBox::indicator:checked {{ background: {theme.highlight}; image: url(controls:tick.svg); }}
    QCheckBox::indicator:disabled {{ border-color: {theme.disabled}; }}
    QCheckBox::indicator:focus {{ border-color: {theme.focus}; }}
    QCheckBox:focus {{ text-decoration: underline; outline: 0; }}
    QSlider:horizontal {{ min-height: 26px; }}
    QSlider::groove:horizontal {{ height: 8px; background: {theme.line}; border-radius: 4px; }}
    QSlider::sub-page:horizontal:enabled {{ background: {theme.accent}; border-radius: 4px; }}
    QSlider::handle:horizontal {{
        width: 20px; margin: -8px 0;
        background: {theme.button}; border: 2px solid {theme.outline}; border-radius: 12px;
    }}
    QSlider::handle:horizontal:focus {{ background: {theme.focus}; }}
    QSlider::handle:horizontal:disabled {{ border-color: {theme.disabled}; }}
    """


def _lists(theme: Theme) -> str:
    return f"""
    QListWidget, QTextBrowser, QPlainTextEdit {{
        background: {theme.field}; border: 2px solid {theme.line}; border-radius: {RADIUS}px; padding: 3px;
    }}
    QListWidget:focus, QTextBrowser:focus, QPlainTextEdit:focus {{ border-color: {theme.focus}; outline: 0; }}
    QListWidget::item {{ border-radius: 6px; }}
    QListWidget::item:hover {{ background: {theme.hover}; }}
    QListWidget::item:selected {{ background: {theme.highlight}; color: {theme.on_highlight}; }}
    QScrollBar {{ background: transparent; }}
    QScrollBar:vertical {{ width: 14px; }}
    QScrollBar:horizontal {{ height: 14px; }}
    QScrollBar::handle {{ background: {theme.disabled}; border-radius: 4px; margin: 3px; }}
    QScrollBar::handle:vertical {{ min-height: 30px; }}
    QScrollBar::handle:horizontal {{ min-width: 30px; }}
    QScrollBar::handle:hover {{ background: {theme.text}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QTabWidget::pane {{ border: none; }}
    QTabBar {{ qproperty-drawBase: 0; outline: 0; }}
    QTabBar::tab {{
        background: {theme.button}; border: 2px solid {theme.outline}; border-radius: {RADIUS}px;
        padding: 5px 14px; margin: 0 6px 8px 0;
    }}
    QTabBar::tab:selected {{ background: {theme.highlight}; color: {theme.on_highlight}; }}
    QTabBar::tab:selected:focus {{ border-color: {theme.focus}; text-decoration: underline; }}
    """


def _menus(theme: Theme) -> str:
    return f"""
    QMenuBar, QToolBar {{ background: {theme.window}; border: none; }}
    QMenuBar::item {{ background: transparent; padding: 4px 10px; border-radius: 6px; }}
    QMenu {{ background: {theme.panel}; border: 1px solid {theme.outline}; padding: 4px; }}
    QMenu::item {{ padding: 6px 18px 6px 14px; border-radius: 6px; }}
    QMenu::item:disabled {{ color: {theme.disabled}; }}
    QMenuBar::item:selected, QMenu::item:selected:enabled {{
        background: {theme.highlight}; color: {theme.on_highlight};
    }}
    QMenu::separator {{ height: 1px; background: {theme.line}; margin: 4px 8px; }}
    QToolTip {{
        background: {theme.panel}; color: {theme.text}; border: 1px solid {theme.outline}; padding: 4px;
    }}
    """


def _frames_and_labels(theme: Theme) -> str:
    return f"""
    QFrame[role="panel"] {{
        background: {theme.panel}; border: 2px solid {theme.line}; border-radius: {RADIUS + 4}px;
    }}
    QFrame[role="board"] {{
        background: {theme.panel}; border: 3px solid {theme.outline};
        border-radius: {RADIUS + 8}px;
    }}
    QFrame[role="divider"] {{ background: {theme.line}; border: none; }}
    QFrame[role="winner"], QFrame[role="runner-up"] {{
        background: {theme.window}; border: 3px solid {theme.line}; border-radius: {RADIUS + 4}px;
    }}
    QFrame[role="winner"] {{ border-color: {theme.accent}; }}
    QLabel[role~="badge"] {{ font-weight: 700; padding: 3px; border-radius: {RADIUS - 2}px; }}
    QLabel[role="badge"] {{ background: {theme.highlight}; color: {theme.on_highlight}; }}
    QLabel[role="speech"] {{
        background: {theme.field}; border: 2px solid {theme.outline}; padding: 4px 8px; font-weight: 600;
        border-radius: {RADIUS + 2}px; border-top-left-radius: 0;
    }}
    QLabel[role~="muted"] {{ color: {theme.muted}; }}
    QLabel[role="field name"] {{ font-weight: 700; }}
    QLabel[role="good"] {{ color: {theme.good}; }}
    QLabel[role="bad"] {{ color: {theme.bad}; }}
    """
