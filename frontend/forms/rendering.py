from typing import Any

from django.forms import BoundField, Widget
from django.forms.renderers import TemplatesSetting


class _Field(BoundField):
    def build_widget_attrs(self, attrs: dict[str, Any], widget: Widget | None = None) -> dict[str, Any]:
        """Every field shows a label, which django-allauth's placeholders would only repeat."""
        return super().build_widget_attrs(attrs, widget) | {"placeholder": False}


class Renderer(TemplatesSetting):
    """Gives every form, django-allauth's too, the site's look."""

    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"
    bound_field_class = _Field
