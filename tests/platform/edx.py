"""Loads Open edX's LTI 1.3 code without the Django site that it expects round it.

The tool is then tested against messages that someone else's reading of the standard has made and checked.
"""

import logging
import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import SimpleNamespace

# The package's own __init__ is not run: it imports the whole XBlock.
sys.modules["lti_consumer"] = module_from_spec(find_spec("lti_consumer"))
sys.modules["django.conf"] = SimpleNamespace(settings=SimpleNamespace(PLATFORM_NAME="Test campus"))
sys.modules["edx_django_utils.monitoring"] = SimpleNamespace(function_trace=lambda _name: lambda function: function)
# These are imported, but only by methods that are not called here.
sys.modules["lti_consumer.utils"] = SimpleNamespace(
    cache_lti_1p3_launch_data=None, check_token_claim=None, get_data_from_cache=None
)
# It warns of each refusal, which the tests ask for on purpose.
logging.getLogger("lti_consumer").setLevel(logging.ERROR)

Consumer = import_module("lti_consumer.lti_1p3.consumer").LtiAdvantageConsumer
LtiError = import_module("lti_consumer.lti_1p3.exceptions").Lti1p3Exception
PlatformKeyHandler = import_module("lti_consumer.lti_1p3.key_handlers").PlatformKeyHandler
ToolKeyHandler = import_module("lti_consumer.lti_1p3.key_handlers").ToolKeyHandler
